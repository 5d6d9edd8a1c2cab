"""What runs beside a student's script. None of it imports the rest of the judge."""
