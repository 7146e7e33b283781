// Times NTL on the nullity of the n×n plus rule, deg gcd(f(n+1)(x), f(n+1)(x+1)), for each n in a
// range. It prints the sum of the nullities and the seconds. NTL is only a yardstick: the crate
// never links it.
//
// usage: ntl FIRST LAST

#include <NTL/GF2X.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

using NTL::GF2X;

// Two consecutive Fibonacci polynomials, at x or at x + 1.
struct Fibonacci {
    GF2X low, high{1};
    bool shifted;

    Fibonacci(long n, bool shifted) : shifted(shifted) {
        for (int bit = NTL::NumBits(n) - 1; bit >= 0; bit--) {
            high = sqr(low) + sqr(high);
            low = times_x(sqr(low));
            if (n >> bit & 1) step();
        }
    }

    GF2X times_x(const GF2X &p) const { return shifted ? (p << 1) + p : p << 1; }

    void step() {
        low += times_x(high);
        swap(low, high);
    }
};

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    long first = atol(argv[1]), last = atol(argv[2]), sum = 0;
    auto start = std::chrono::steady_clock::now();
    Fibonacci plain(first, false), shifted(first, true);
    for (long n = first; n <= last; n++, plain.step(), shifted.step()) {
        sum += deg(GCD(plain.high, shifted.high));
    }
    std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    printf("%ld %.9f\n", sum, seconds.count());
}
