"""The app that needs no server: the trainee's pages, run by Pyodide in the browser, and building it."""
