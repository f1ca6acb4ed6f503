"""Who stands where: standings, season tables and awards."""
