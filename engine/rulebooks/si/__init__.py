"""Sports Illustrated Baseball, later sold as Superstar Baseball."""
