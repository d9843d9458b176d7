"""What is printed: one model of it in `booklet`, which `pdf` and `word` write with no window."""
