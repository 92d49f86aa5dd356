package org.pentaho.di.job;

import org.pentaho.di.base.AbstractMeta;

/** The definition of a job. */
public abstract class JobMeta extends AbstractMeta {}
