# Builds the static library with cargo, as the target bitsweep::bitsweep:
#
#     add_subdirectory(path/to/bitsweep/capi bitsweep)
#     target_link_libraries(app PRIVATE bitsweep::bitsweep)
cmake_minimum_required(VERSION 3.20)
project(bitsweep LANGUAGES C)

# Before CMake 3.21's policy CMP0126, a new cache entry would drop the variable that the caller has set.
macro(bitsweep_setting name default help)
  if(NOT DEFINED ${name})
    set(${name} "${default}" CACHE STRING "${help}")
  endif()
endmacro()

bitsweep_setting(BITSWEEP_TARGET "" "Rust's name of the target, such as thumbv7em-none-eabihf, or empty for the host")
bitsweep_setting(BITSWEEP_OPT_LEVEL 3 "3 for speed, or s or z for size")
bitsweep_setting(BITSWEEP_ONLY "" "The solvers to build, such as flood64, or empty for all")
find_program(BITSWEEP_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED NO_CMAKE_FIND_ROOT_PATH)

if(CMAKE_CROSSCOMPILING AND NOT BITSWEEP_TARGET)
  message(FATAL_ERROR "A cross build needs BITSWEEP_TARGET, such as -DBITSWEEP_TARGET=thumbv7em-none-eabihf")
endif()

list(JOIN BITSWEEP_ONLY "," solvers)
set(folder "${CMAKE_CURRENT_BINARY_DIR}/cargo")
set(options --release --locked --target-dir "${folder}")
if(BITSWEEP_TARGET)
  list(APPEND options --target "${BITSWEEP_TARGET}")
  string(APPEND folder "/${BITSWEEP_TARGET}")
endif()
if(MSVC)
  set(archive "${folder}/release/bitsweep.lib")
else()
  set(archive "${folder}/release/libbitsweep.a")
endif()

# It runs in every build, since only cargo knows whether the library is up to date.
add_custom_target(bitsweep_cargo
  COMMAND "${CMAKE_COMMAND}" -E env "CARGO_PROFILE_RELEASE_OPT_LEVEL=${BITSWEEP_OPT_LEVEL}"
          "BITSWEEP_ONLY=${solvers}"
          "${BITSWEEP_CARGO}" build ${options}
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  BYPRODUCTS "${archive}"
  USES_TERMINAL VERBATIM)

add_library(bitsweep::bitsweep STATIC IMPORTED GLOBAL)
add_dependencies(bitsweep::bitsweep bitsweep_cargo)
set_target_properties(bitsweep::bitsweep PROPERTIES
  IMPORTED_LOCATION "${archive}"
  INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}/include")

# With these, a program links only the solvers that it starts.
if(APPLE)
  target_link_options(bitsweep::bitsweep INTERFACE LINKER:-dead_strip)
elseif(CMAKE_C_COMPILER_ID MATCHES "^(GNU|Clang)$" AND NOT MSVC)
  target_link_options(bitsweep::bitsweep INTERFACE LINKER:--gc-sections)
endif()
