"""A teacher's papers, classes and marks, as plain data. No Qt, no input or output."""
