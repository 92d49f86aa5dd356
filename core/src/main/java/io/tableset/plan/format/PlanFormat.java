package io.tableset.plan.format;

import io.tableset.plan.Plan;

/** The ways to write a plan. Each ends its lines with LF, and is to be stored as UTF-8. */
public enum PlanFormat {
  TABLE,
  CSV,
  JSON,
  SVG;

  public String render(Plan plan) {
    switch (this) {
      case TABLE:
        return PlanText.table(plan);
      case CSV:
        return PlanCsv.render(plan);
      case JSON:
        return PlanJson.render(plan);
      case SVG:
        return PlanPicture.render(plan);
    }
    throw new AssertionError(this);
  }
}
