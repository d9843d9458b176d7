"""Each kind of file, through its library, as the same lines and cells."""
