package io.tableset.assembly;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** Tests that run a real Kettle, and are skipped without one. */
@Retention(RetentionPolicy.RUNTIME)
@EnabledIfEnvironmentVariable(
    named = "PDI_HOME",
    matches = ".+",
    disabledReason = "PDI_HOME does not name a Pentaho Data Integration to test against")
@interface NeedsPdi {}
