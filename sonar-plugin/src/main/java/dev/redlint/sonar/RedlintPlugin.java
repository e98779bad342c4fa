package dev.redlint.sonar;

import org.sonar.api.Plugin;

/** What the server and the scanner load. */
public final class RedlintPlugin implements Plugin {

    @Override
    public void define(Context context) {
        context.addExtensions(
                RuleRepository.class, SonarWay.class, ModuleJars.class, ModuleJarsSensor.class, RedlintSensor.class);
    }
}
