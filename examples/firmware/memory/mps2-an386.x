/* Arm's MPS2 board with a Cortex-M4. It has more memory than is claimed here. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 512K
  RAM   : ORIGIN = 0x20000000, LENGTH = 64K
}
