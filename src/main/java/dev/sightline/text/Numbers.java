package dev.sightline.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** The one place where numbers become text: {@code Double.toString} differs between JDK releases. */
public final class Numbers {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+([.,]\\d*)?|[.,]\\d+)([eE][+-]?\\d+)?");

    private Numbers() {}

    /** A short decimal that reads back as exactly this value. */
    public static String exact(double value) {
        if (!Double.isFinite(value)) {
            return String.valueOf(value);
        }
        long millionths = Math.round(value * 1e6);
        if (Math.abs(value) < 1e9 && millionths / 1e6 == value) {
            return BigDecimal.valueOf(millionths, 6).stripTrailingZeros().toPlainString();
        }
        BigDecimal full = new BigDecimal(value);
        BigDecimal shortest = full.round(new MathContext(15));
        for (int digits = 16; Double.parseDouble(shortest.toString()) != value; digits++) {
            shortest = full.round(new MathContext(digits));
        }
        shortest = shortest.stripTrailingZeros();
        return Math.abs(shortest.scale()) > 24 ? shortest.toString() : shortest.toPlainString();
    }

    /** A short decimal that reads back as exactly this float. */
    public static String exactFloat(float value) {
        double magnitude = Math.abs(value);
        double power = 1;
        // A float times a power of ten up to 10¹² is exact in a double, which is far quicker than a BigDecimal.
        for (int decimals = 0; decimals <= 12 && magnitude < 1e6; decimals++, power *= 10) {
            long digits = Math.round(magnitude * power);
            if ((float) (digits / power) == magnitude) {
                return BigDecimal.valueOf(value < 0 ? -digits : digits, decimals)
                        .toPlainString();
            }
        }
        BigDecimal full = new BigDecimal(value);
        for (int digits = 6; ; digits++) {
            String text =
                    full.round(new MathContext(digits)).stripTrailingZeros().toPlainString();
            if (Float.parseFloat(text) == value) {
                return text;
            }
        }
    }

    /** At most this many decimals, with no trailing zeros. */
    public static String rounded(double value, int decimals) {
        return exact(round(value, decimals));
    }

    public static double round(double value, int decimals) {
        if (!Double.isFinite(value)) {
            return value;
        }
        // Away from a tie, the product's own rounding cannot matter, and dividing two exact numbers rounds as parsing
        // does.
        double scale = Math.pow(10, decimals);
        double whole = Math.rint(value * scale);
        if (decimals >= 0 && decimals <= 15 && Math.abs(whole) < 1e12 && Math.abs(value * scale - whole) < 0.49) {
            return whole / scale + 0.0;
        }
        return Double.parseDouble(
                new BigDecimal(value).setScale(decimals, RoundingMode.HALF_UP).toString());
    }

    /** One decimal, or as many more as it takes to keep a small value from reading as zero. */
    public static String brief(double value) {
        double size = Math.abs(value);
        return rounded(value, size >= 0.95 ? 1 : size >= 0.01 ? 2 : 4);
    }

    public static String metres(double value) {
        return brief(value) + " m";
    }

    /** A length with as many decimals as it takes to tell it from one that it is compared with. */
    public static String metresApart(double value, double other) {
        int decimals = 2;
        while (decimals < 6 && round(value, decimals) == round(other, decimals)) {
            decimals++;
        }
        return decimals < 6 && brief(value).equals(brief(other)) ? rounded(value, decimals) + " m" : metres(value);
    }

    /** A time to a hundredth of a second, or finer if it would otherwise read as zero. */
    public static String seconds(double value) {
        return rounded(value, Math.abs(value) < 0.01 ? 6 : 2) + " s";
    }

    public static String degrees(double value) {
        return brief(value) + "°";
    }

    /** Such as "(1.5, 0, -3.25)". */
    public static String triple(double x, double y, double z) {
        return "(" + rounded(x, 2) + ", " + rounded(y, 2) + ", " + rounded(z, 2) + ")";
    }

    /** A fraction from 0 to 1 as a percentage. It reads 0% or 100% only if it is exactly that. */
    public static String percent(double fraction) {
        if (fraction > 0 && fraction < 0.01) {
            return "under 1%";
        }
        return (fraction < 1 ? Math.min(99, Math.round(fraction * 100)) : 100) + "%";
    }

    /** Reads what a person types, with a decimal point or a decimal comma. */
    public static OptionalDouble parse(String typed) {
        String text = typed.strip().replace('−', '-');
        return DECIMAL.matcher(text).matches()
                ? OptionalDouble.of(Double.parseDouble(text.replace(',', '.')))
                : OptionalDouble.empty();
    }
}
