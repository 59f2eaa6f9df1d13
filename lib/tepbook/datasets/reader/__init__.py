"""Reading users' exports. A row passes these stages in order, from a file or from a stream.

``cells`` cuts it up, ``header`` names its columns, ``roles`` says what each column is for,
``times`` and ``values`` read the cells, ``readings`` mends what the numbers mean, and ``order``
gives the row its run and its place.
"""
