"""The steps that every assignment has, a teacher's own included."""
