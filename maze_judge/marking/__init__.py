"""From outcomes to marks: saved verdicts, scores, caps and overrides."""
