package dev.redlint.project.source;

import dev.redlint.project.build.BuildFile;
import dev.redlint.project.input.BadInputException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;

/** One pass over a project's folders. Modules are walked in parallel, so what it finds is in no order. */
final class Walk {
    private final Discovery discovery;
    private final Collection<Entry> files = new ConcurrentLinkedQueue<>();
    private final Collection<BuildFile> builds = new ConcurrentLinkedQueue<>();
    private final NavigableSet<Path> declared = new ConcurrentSkipListSet<>();
    private final Set<Object> seen = ConcurrentHashMap.newKeySet();
    private final NavigableMap<Path, Entry> links = new ConcurrentSkipListMap<>();

    /** A path, with the names, zone and module of the folder that it is in. */
    record Entry(Path path, String folderName, String fileName, Zone zone, Path module) {
        String name() {
            return folderName.concat(fileName);
        }
    }

    Walk(Discovery discovery) {
        this.discovery = discovery;
        Path root = discovery.root();
        list(root, "", Zone.LOOSE, root);
        // A module is read whatever the folders around it are called, as in adapter/out/redis.
        while (!declared.isEmpty()) {
            listIfPassedOver(declared.pollFirst());
        }
        // Links come last, so that a file keeps its real name where it has one in the project.
        while (!links.isEmpty()) {
            Entry link = links.pollFirstEntry().getValue();
            if (Files.exists(link.path()) && !ProjectRoot.real(root).startsWith(ProjectRoot.real(link.path()))) {
                visit(link);
            }
        }
    }

    Collection<Entry> files() {
        return files;
    }

    Collection<BuildFile> builds() {
        return builds;
    }

    private void listIfPassedOver(Path module) {
        Path root = discovery.root();
        try {
            if (module.startsWith(root)
                    && !module.equals(root)
                    && Zone.isModule(module)
                    && !links.containsKey(module)
                    && isNew(module, Files.readAttributes(module, BasicFileAttributes.class))) {
                list(module, Discovery.nameOf(root, module) + "/", Zone.LOOSE, module);
            }
        } catch (IOException e) {
            throw new BadInputException("read " + module, e);
        }
    }

    private void list(Path folder, String name, Zone zone, Path outerModule) {
        List<Path> children = children(folder);
        List<String> names = new ArrayList<>(children.size());
        for (Path child : children) {
            names.add(BuildFile.folderName(child));
        }
        boolean build = zone == Zone.LOOSE && names.stream().anyMatch(BuildFile::isNamed);
        if (build) {
            BuildFile file = BuildFile.read(folder);
            builds.add(file);
            declared.addAll(file.modules());
        }
        // Gradle modules need no build file of their own.
        boolean module =
                build || (zone == Zone.LOOSE && names.contains("src") && Files.isDirectory(folder.resolve("src/main")));
        List<Entry> entries = new ArrayList<>(children.size());
        for (int i = 0; i < children.size(); i++) {
            entries.add(new Entry(children.get(i), name, names.get(i), zone, module ? folder : outerModule));
        }
        if (build) {
            entries.parallelStream().forEach(entry -> visit(entry, LinkOption.NOFOLLOW_LINKS));
        } else {
            entries.forEach(entry -> visit(entry, LinkOption.NOFOLLOW_LINKS));
        }
    }

    private static List<Path> children(Path folder) {
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            List<Path> children = new ArrayList<>();
            stream.forEach(children::add);
            return children;
        } catch (IOException e) {
            throw new BadInputException("read " + folder, e);
        }
    }

    private void visit(Entry entry, LinkOption... options) {
        Path path = entry.path();
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class, options);
            if (attributes.isSymbolicLink()) {
                links.put(path, entry);
            } else if (attributes.isDirectory()) {
                Zone zone = entry.zone().enter(path);
                if (discovery.enters(zone) && isNew(path, attributes)) {
                    list(path, entry.name().concat("/"), zone, entry.module());
                }
            } else if (attributes.isRegularFile()
                    && discovery.includes(entry.zone(), entry.fileName())
                    && (isNew(path, attributes) || !Files.isSymbolicLink(path))) {
                files.add(entry);
            }
        } catch (IOException e) {
            throw new BadInputException("read " + path, e);
        }
    }

    private boolean isNew(Path path, BasicFileAttributes attributes) throws IOException {
        Object key = attributes.fileKey();
        return seen.add(key != null ? key : path.toRealPath());
    }
}
