package askback;

/** Counts the steps of the learner's code, which calls {@link #step} in every loop and method. */
public final class Meter {
    static long steps;
    private static long most;

    /** Kept apart from the throw, since the code may catch that and carry on. */
    static Error overrun;

    private Meter() {}

    public static void step() {
        if (++steps > most) {
            stop();
        }
    }

    static void start(long allowed) {
        steps = 0;
        most = allowed;
        overrun = null;
    }

    private static void stop() {
        if (overrun == null) {
            overrun = new Error("out of steps");
        }
        throw overrun;
    }
}
