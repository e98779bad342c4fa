package dev.redlint.audit.census;

import java.util.EnumSet;
import java.util.Set;

/** What was counted of the keys of one pattern. */
public final class Tally {
    /** By memory. It counts every key. */
    public final Peak biggest = new Peak();
    /** The collections whose length is known, by members. */
    public final Peak longest = new Peak();

    public final Peak bigStrings = new Peak();
    /** Those under {@code small-keys} that are not small. */
    public final Peak notSmall = new Peak();

    public final Peak hot = new Peak();
    public final Expiries expiries = new Expiries();
    public final Set<DataType> types = EnumSet.noneOf(DataType.class);

    public long bytes;
    public long bigCollections;
    public long withoutTtl;
    /** The keys with no TTL that {@code permanent-keys} does not list. */
    public long lingering;

    public long lingeringBytes;
    public long jdkSerialized;
    /** The keys that may be past a limit on length, for all that is known. */
    public long unmeasured;

    public long keys() {
        return biggest.count();
    }

    Tally addAll(Tally other) {
        biggest.addAll(other.biggest);
        longest.addAll(other.longest);
        bigStrings.addAll(other.bigStrings);
        notSmall.addAll(other.notSmall);
        hot.addAll(other.hot);
        expiries.addAll(other.expiries);
        types.addAll(other.types);
        bytes += other.bytes;
        bigCollections += other.bigCollections;
        withoutTtl += other.withoutTtl;
        lingering += other.lingering;
        lingeringBytes += other.lingeringBytes;
        jdkSerialized += other.jdkSerialized;
        unmeasured += other.unmeasured;
        return this;
    }
}
