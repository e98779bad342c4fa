package dev.redlint.audit.dump;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.PushbackInputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Reads, unzips and checksums a file on a thread of its own, a few blocks ahead of the parser. */
final class Blocks implements AutoCloseable {
    private static final int SIZE = 1 << 18;
    private static final int AHEAD = 16;
    private static final byte[] GZIP = {0x1F, (byte) 0x8B};

    private final BlockingQueue<Block> full = new LinkedBlockingQueue<>();
    private final BlockingQueue<Block> free = new LinkedBlockingQueue<>();
    private final Thread thread;

    /** One of length 0 ends the file. */
    static final class Block {
        final byte[] bytes;
        int length;
        long checksumBefore;

        @Nullable
        IOException failure;

        Block(int size) {
            bytes = new byte[size];
        }
    }

    Blocks(Path file) {
        thread = new Thread(() -> read(file), "redlint-dump");
        thread.setDaemon(true);
        thread.start();
    }

    Block next() throws IOException {
        try {
            Block block = full.take();
            if (block.failure != null) {
                throw block.failure;
            }
            return block;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    void release(Block block) {
        free.add(block);
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void read(Path file) {
        Block end = new Block(0);
        end.failure = new IOException("the thread that reads it failed");
        // Not Files.newInputStream, which cannot be unzipped where the file is a pipe.
        try (InputStream raw = new FileInputStream(file.toFile());
                InputStream in = unzipped(raw)) {
            long checksum = 0;
            for (long count = 0; ; count++) {
                Block block = count < AHEAD ? new Block(SIZE) : free.take();
                block.length = in.readNBytes(block.bytes, 0, SIZE);
                if (block.length == 0) {
                    break;
                }
                block.checksumBefore = checksum;
                checksum = Crc64.update(checksum, block.bytes, block.length);
                full.add(block);
            }
            end.failure = null;
        } catch (IOException e) {
            end.failure = e;
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        } finally {
            full.add(end);
        }
    }

    private static InputStream unzipped(InputStream raw) throws IOException {
        PushbackInputStream in = new PushbackInputStream(raw, GZIP.length);
        byte[] start = in.readNBytes(GZIP.length);
        in.unread(start);
        return Arrays.equals(start, GZIP) ? new GZIPInputStream(in, 1 << 16) : in;
    }
}
