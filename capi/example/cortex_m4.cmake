# A toolchain file for QEMU's mps2-an386, with no C library.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16 -O2 -ffreestanding")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-nostdlib -Wl,-z,noexecstack -T \"${CMAKE_CURRENT_LIST_DIR}/cortex_m4.ld\"")
set(CMAKE_C_STANDARD_LIBRARIES -lgcc)

set(BITSWEEP_TARGET thumbv7em-none-eabihf)
