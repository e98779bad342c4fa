package dev.redlint.fact.spring;

import dev.redlint.program.model.Flag;
import dev.redlint.summary.effect.Command;
import dev.redlint.syntax.tree.Site;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One of Spring's templates, by what it does to the data.
 *
 * @param creation where the project makes it; null for one of Spring Boot's own
 */
public record Template(@Nullable Site creation, Map<Part, Serializer> serializers) {

    /** What a template has a serializer for. */
    public enum Part {
        KEY("keys", "setKeySerializer"),
        VALUE("values", "setValueSerializer"),
        HASH_KEY("hash fields", "setHashKeySerializer"),
        HASH_VALUE("hash values", "setHashValueSerializer");

        private final String plural;
        private final String setter;

        Part(String plural, String setter) {
            this.plural = plural;
            this.setter = setter;
        }

        public String setter() {
            return setter;
        }

        /** The parts that a command passes through the serializers; a raw connection takes bytes. */
        public static List<Part> of(Command command) {
            if (command.key().parts().isEmpty()
                    || !(command.has(Flag.CONVERTS) || command.client().name().matches(".*(Operations|Template)"))) {
                return List.of();
            }
            boolean counts = command.name().matches("H?(INCR|DECR).*|.*(LEN|CARD|COUNT|BIT|EXPIRE|EXISTS|TRIM)|HDEL");
            if (command.dataType().equals("hash")) {
                return counts ? List.of(KEY) : List.of(KEY, HASH_KEY, HASH_VALUE);
            }
            return counts
                            || command.dataType().isEmpty()
                            || command.dataType().equals("stream")
                            || command.script() != null
                    ? List.of(KEY)
                    : List.of(KEY, VALUE);
        }

        @Override
        public String toString() {
            return plural;
        }
    }

    public Serializer serializer(Part part) {
        return serializers.getOrDefault(part, Serializer.UNKNOWN);
    }
}
