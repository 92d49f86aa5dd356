package io.tableset;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs tasks on a few workers, each as soon as those that it waits for are done. The longest chain
 * of remaining work goes first, so that no worker is left alone with it at the end.
 *
 * @param <W> what a worker hands to its tasks, such as its connection
 */
public final class TaskGraph<W> {
  private final Monitor monitor;
  private final List<Task<W>> tasks = new ArrayList<>();
  private final Queue<Task<W>> ready =
      new PriorityQueue<>(
          Comparator.<Task<W>>comparingLong(task -> -task.chainWeight)
              .thenComparingInt(task -> task.number));
  private int unfinished;
  private volatile @Nullable Throwable failure;

  public TaskGraph(Monitor monitor) {
    this.monitor = monitor;
  }

  /** Adds a task. Its weight is a guess at how long it takes, in any unit that all tasks share. */
  public Task<W> add(long weight, Collection<Task<W>> after, Consumer<W> work) {
    Task<W> task = new Task<>(tasks.size(), weight, after.size(), work);
    after.forEach(earlier -> earlier.followers.add(task));
    tasks.add(task);
    return task;
  }

  /** For long tasks to call now and then: throws once another task has failed or the host stops. */
  public void checkRunning() {
    monitor.checkNotStopped();
    if (failure != null) {
      throw new TablesetException("Given up, because another part of the run failed.");
    }
  }

  /** Returns when every task is done, or throws the first failure once all workers have ended. */
  public void run(List<W> workers) {
    for (int i = tasks.size() - 1; i >= 0; i--) {
      Task<W> task = tasks.get(i);
      task.chainWeight +=
          task.followers.stream().mapToLong(next -> next.chainWeight).max().orElse(0);
    }
    tasks.stream().filter(task -> task.waitingFor == 0).forEach(ready::add);
    unfinished = tasks.size();

    List<CompletableFuture<Void>> threads = new ArrayList<>();
    for (W worker : workers) {
      threads.add(
          CompletableFuture.runAsync(
              () -> work(worker), job -> new Thread(job, "tableset-worker").start()));
    }
    threads.forEach(CompletableFuture::join);
    Throwable first = failure;
    if (first instanceof Error) {
      throw (Error) first;
    }
    if (first != null) {
      throw (RuntimeException) first;
    }
  }

  private void work(W worker) {
    try {
      for (Task<W> task = take(); task != null; task = take()) {
        checkRunning();
        task.work.accept(worker);
        finish(task);
      }
    } catch (RuntimeException | Error e) {
      fail(e);
    } catch (InterruptedException e) {
      fail(new TablesetException("Interrupted.", e));
    }
  }

  private synchronized @Nullable Task<W> take() throws InterruptedException {
    while (failure == null && unfinished > 0 && ready.isEmpty()) {
      wait();
    }
    return failure == null ? ready.poll() : null;
  }

  private synchronized void finish(Task<W> task) {
    unfinished--;
    for (Task<W> follower : task.followers) {
      if (--follower.waitingFor == 0) {
        ready.add(follower);
      }
    }
    notifyAll();
  }

  private synchronized void fail(Throwable cause) {
    if (failure == null) {
      failure = cause;
    }
    notifyAll();
  }

  /** A handle on an added task, for later ones to wait for. */
  public static final class Task<W> {
    private final int number;
    private final Consumer<W> work;
    private final List<Task<W>> followers = new ArrayList<>();
    private long chainWeight;
    private int waitingFor;

    private Task(int number, long weight, int waitingFor, Consumer<W> work) {
      this.number = number;
      this.chainWeight = weight;
      this.waitingFor = waitingFor;
      this.work = work;
    }
  }
}
