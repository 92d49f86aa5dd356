import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import org.pentaho.di.base.AbstractMeta;
import org.pentaho.di.core.KettleEnvironment;
import org.pentaho.di.core.database.DatabaseMeta;
import org.pentaho.di.job.JobMeta;
import org.pentaho.di.repository.RepositoryDirectoryInterface;
import org.pentaho.di.repository.kdr.KettleDatabaseRepository;
import org.pentaho.di.repository.kdr.KettleDatabaseRepositoryMeta;
import org.pentaho.di.trans.TransMeta;

/**
 * Run by SaveAndLoadIT on a real Kettle's class path. It loads all.ktr and all.kjb from a folder,
 * renames their connection, and saves them again: as files, and by way of a database repository.
 */
public class SaveAndLoad {
  public static void main(String[] arguments) throws Exception {
    Path folder = Path.of(arguments[0]);
    KettleEnvironment.init();
    TransMeta transformation = new TransMeta(folder.resolve("all.ktr").toString());
    JobMeta job = new JobMeta(folder.resolve("all.kjb").toString(), null);

    KettleDatabaseRepository repository = new KettleDatabaseRepository();
    DatabaseMeta store =
        new DatabaseMeta("store", "H2", "Native", null, folder + "/repository", null, null, null);
    repository.init(new KettleDatabaseRepositoryMeta("KettleDatabaseRepository", "test", "", store));
    repository.connectionDelegate.connect(true, true);
    repository.createRepositorySchema(null, false, new ArrayList<>(), false);
    repository.disconnect();
    repository.connect("admin", "admin");
    RepositoryDirectoryInterface root = repository.loadRepositoryDirectoryTree();

    for (AbstractMeta meta : new AbstractMeta[] {transformation, job}) {
      meta.findDatabase("before").setName("renamed");
      meta.setRepositoryDirectory(root);
    }
    Files.writeString(folder.resolve("file.xml"), both(transformation, job));

    repository.save(transformation, "", null, true);
    repository.save(job, "", null, true);
    Files.writeString(
        folder.resolve("repository.xml"),
        both(
            repository.loadTransformation("all", root, null, true, null),
            repository.loadJob("all", root, null, null)));
    repository.disconnect();
    System.exit(0);
  }

  private static String both(TransMeta transformation, JobMeta job) throws Exception {
    if (!transformation.isDatabaseConnectionUsed(transformation.findDatabase("renamed"))
        || !job.isDatabaseConnectionUsed(job.findDatabase("renamed"))) {
      throw new AssertionError("Spoon would drop the connection on saving");
    }
    return "<both>" + transformation.getXML() + job.getXML() + "</both>";
  }
}
