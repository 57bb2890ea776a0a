import java.util.Random;

/** The Java of the lesson on overloading. A line's last comment names the step that lights it. */
class Race {
    static Random random = new Random();
    static String name1, name2;
    static int max1, max2, finish;

    static void start(boolean regular) {

        if (regular)  // if
            PlayGame(name1, max1, name2, max2);  // call-regular
        else  // else
            PlayGame(name1, max1, name2, max2, finish);  // call-distance

    }

    static void PlayGame(String name1, int max1,  // signature
            String name2, int max2) {  // signature
        int total1 = 0, total2 = 0;  // totals
        while (total1 <= 30 && total2 <= 30) {  // while
            total1 += 1 + random.nextInt(max1);  // roll-1
            total2 += 1 + random.nextInt(max2);  // roll-2
        }
        if (total1 > total2) announce(name1);  // first-wins
        else if (total2 > total1) announce(name2);  // second-wins
        else announce("Nobody");  // tie
    }

    static void PlayGame(String name1, int max1,  // signature
            String name2, int max2, int finish) {  // signature
        int total1 = 0, total2 = 0;  // totals
        while (total1 <= finish && total2 <= finish) {  // while
            total1 += 1 + random.nextInt(max1);  // roll-1
            total2 += 1 + random.nextInt(max2);  // roll-2
        }
        if (total1 > total2) announce(name1);  // first-wins
        else if (total2 > total1) announce(name2);  // second-wins
        else announce("Nobody");  // tie
    }

    static void announce(String name) {
        System.out.println(name + " wins!");
    }

}
