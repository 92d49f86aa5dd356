package org.pentaho.di.cluster;

/** A Carte server. */
public class SlaveServer {}
