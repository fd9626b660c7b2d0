/* Converts one temperature from Celsius to Fahrenheit. */

#include <stdio.h>

#define ABSOLUTE_ZERO (-273.15)

int main(void)
{
    double celsius;

    printf("Enter a temperature in Celsius: ");
    while (scanf("%lf", &celsius) == 1) {
        if (celsius >= ABSOLUTE_ZERO) {
            printf("%.1f Celsius is %.1f Fahrenheit.\n", celsius, celsius * 9.0 / 5.0 + 32);
            return 0;
        }
        printf("Nothing is colder than %.2f. Enter another temperature: ", ABSOLUTE_ZERO);
    }
    return 1;
}
