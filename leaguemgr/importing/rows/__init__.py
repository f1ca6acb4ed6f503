"""Reading a sheet's rows as games, once the columns' roles are known."""
