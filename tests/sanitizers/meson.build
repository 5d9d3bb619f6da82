# Preloaded by ./dev test --threads.
shared_module('glib-locks', 'glib-locks.c',
  
  dependencies: gio_dep,
)
