# The actions, and the solvers that finish a cube of any size.
solver_sources += files('run.c')

# The 3×3×3's own solvers, and their tables.

# Searches through the shared engine, and learning.
