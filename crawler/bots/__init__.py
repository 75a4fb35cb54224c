"""Players that are programs. They see the view and nothing else."""
