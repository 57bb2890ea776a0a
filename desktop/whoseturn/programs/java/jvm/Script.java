package whoseturn;

import java.util.List;

/** What a job's draws are to be: each a share of its range, strictly between 0 and 1. */
final class Script {
    private final List<Number> shares;
    private final List<String> sitesLeftToChance;
    private int next;

    Script(List<Number> shares, List<String> sitesLeftToChance) {
        this.shares = shares;
        this.sitesLeftToChance = sitesLeftToChance;
    }

    /** Records a draw among so many numbers, and returns its share, or null to leave it to chance. */
    synchronized Double draw(long bound) {
        boolean isScripted = !shares.isEmpty() && !sitesLeftToChance.contains(Recorder.site());
        Double share = isScripted ? shares.get(next++ % shares.size()).doubleValue() : null;
        Recorder.current.draw(bound, share);
        return share;
    }
}
