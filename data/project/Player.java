/** A golfer, and how their round is going. */
public class Player {
    String name;
    int yardsToGo;
    int strokes;
    int score;

    /** Makes a golfer who has not played yet. */
    public Player(String name) {
        this.name = name;
    }
}
