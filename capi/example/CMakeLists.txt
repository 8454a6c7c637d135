# The examples, for the host or, with `--toolchain cortex_m4.cmake`, for QEMU's Cortex-M4.
cmake_minimum_required(VERSION 3.21)
project(bitsweep_example LANGUAGES C)
set(CMAKE_C_STANDARD 11)

add_subdirectory(.. bitsweep)

if(CMAKE_CROSSCOMPILING)
  set(console cortex_m4.c)
else()
  set(console host.c)
endif()

add_executable(solve main.c ${console})
target_link_libraries(solve PRIVATE bitsweep::bitsweep)

add_executable(game game.c ${console})
target_link_libraries(game PRIVATE bitsweep::bitsweep)
