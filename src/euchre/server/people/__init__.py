"""People: which devices are one person's, and the copy of their history that the server keeps."""
