"""The application, its windows and their menus. It only puts the parts together."""
