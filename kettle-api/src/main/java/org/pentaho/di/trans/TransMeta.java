package org.pentaho.di.trans;

import org.pentaho.di.base.AbstractMeta;

/** The definition of a transformation. */
public abstract class TransMeta extends AbstractMeta {}
