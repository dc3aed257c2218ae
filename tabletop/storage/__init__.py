"""What the program keeps on disk: saves and settings."""
