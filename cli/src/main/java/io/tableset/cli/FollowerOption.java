package io.tableset.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the source calls the receiver of a command's batches. */
final class FollowerOption {
  @Option(
      names = "--follower",
      paramLabel = "NAME",
      description =
          "The name under which the source keeps changes for this target. Default: from its address.")
  @Nullable String name;
}
