package io.tableset.transport;

class FolderTransportTest extends TransportContract {
  @Override
  Location location(String folder) {
    return Location.of(served.resolve(folder).toString(), null);
  }
}
