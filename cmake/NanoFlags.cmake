# How all code for the Arduino Nano is compiled: the kit's by firmware/CMakeLists.txt, and the
# lessons' by the tool. Short enums make a Cell one byte. The kit clears a large struct with
# memset, since with avr-gcc 14 the zeros of `= {0}` are a constant, and constants take up RAM.
set(NANO_FLAGS -mmcu=atmega328p -DF_CPU=16000000UL -std=c11 -Os -fshort-enums -fno-common
    -ffunction-sections -fdata-sections)
