"""Results that take too long for a build: their files, their origin and their twins."""
