package dev.redlint.gradle;

import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;

/** The block {@code redlint} of the root project. Rules, excludes and key patterns are in {@code redlint.yml}. */
public interface RedlintExtension {

    /** What fails the build: error, warning or never. */
    Property<String> getFailOn();

    /** A git revision. Only what is new since the branch left it counts. */
    Property<String> getChangedSince();

    /** The reports to write: any of text, sarif, json, github, gitlab, checkstyle and html. */
    ListProperty<String> getFormats();

    DirectoryProperty getOutputDirectory();

    /** Whether to follow calls into the dependencies that use a Redis client. */
    Property<Boolean> getReadLibraries();

    /** Groups whose libraries are read even if their Redis client is optional or provided, as the project's own are. */
    ListProperty<String> getCompanyGroups();

    /** The JDK that runs the engine, of version 17 or later. By default one is found. */
    Property<String> getJavaHome();
}
