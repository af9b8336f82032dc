"""YAML in; typed lessons, exams, courses and rulesets out. Finds them by name."""
