include ../GNUmakefile
