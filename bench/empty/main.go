// Command empty does nothing. The time that it takes is the benchmarks' unit.
package main

func main() {}
