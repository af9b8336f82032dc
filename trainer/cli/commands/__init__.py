"""What each command does. `arguments.COMMANDS` names the function for each, and only its module is imported."""
