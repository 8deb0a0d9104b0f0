"""What runs beside torch and Paddle. That interpreter has numpy but none of mapdoc's packages."""
