package askback;

/** The learner's types do not fit the problem. The message completes "Your code ...". */
final class Misfit extends RuntimeException {
    Misfit(String message) {
        super(message);
    }
}
