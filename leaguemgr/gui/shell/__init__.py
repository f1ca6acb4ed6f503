"""The application, its window and menus, and opening leagues."""
