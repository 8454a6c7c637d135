# Gives each setting as a plain variable, which must hold from the first configure on.
cmake_minimum_required(VERSION 3.20)
project(bitsweep_settings LANGUAGES C)

set(BITSWEEP_TARGET thumbv7em-none-eabihf)
set(BITSWEEP_OPT_LEVEL s)
set(BITSWEEP_ONLY flood64 escape64)
add_subdirectory(../.. bitsweep)
