test_env = environment({
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': 'en',
  'LC_ALL': 'C.UTF-8',
})
test_defaults = {'env': test_env, 'protocol': 'tap', 'timeout': 300}

subdir('core/pile')
subdir('core/bag')
subdir('libducat')
subdir('cli')
subdir('bench')
subdir('app')
subdir('bench/pile')
subdir('bench/bag')
