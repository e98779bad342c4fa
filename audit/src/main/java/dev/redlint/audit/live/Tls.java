package dev.redlint.audit.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.redlint.project.input.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;

/**
 * The PEM files that redis-cli takes too.
 *
 * @param authority whom to trust, in place of the JDK's authorities
 * @param certificate the client's own, for a server that asks for one
 * @param key that certificate's private key, unless it is in the same file
 */
public record Tls(Optional<Path> authority, Optional<Path> certificate, Optional<Path> key) {
    private static final Pattern KEY = Pattern.compile("-----BEGIN PRIVATE KEY-----([^-]+)-----END");
    /** The store lives in memory only. */
    private static final char[] NO_PASSWORD = {};

    boolean isGiven() {
        return authority.isPresent() || certificate.isPresent() || key.isPresent();
    }

    SSLSocketFactory sockets() {
        try {
            KeyStore trusted = emptyStore();
            if (authority.isPresent()) {
                for (Certificate each : certificates(authority.get())) {
                    trusted.setCertificateEntry("authority-" + trusted.size(), each);
                }
            }
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(authority.isPresent() ? trusted : null);
            KeyStore own = emptyStore();
            if (certificate.isPresent()) {
                Certificate[] chain = certificates(certificate.get());
                own.setKeyEntry("client", privateKey(key.orElse(certificate.get()), chain[0]), NO_PASSWORD, chain);
            }
            KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
            keys.init(own, NO_PASSWORD);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
            return context.getSocketFactory();
        } catch (GeneralSecurityException | IOException e) {
            throw new BadInputException("cannot set up TLS: " + e.getMessage());
        }
    }

    private static KeyStore emptyStore() throws GeneralSecurityException, IOException {
        KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
        store.load(null, null);
        return store;
    }

    private static Certificate[] certificates(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            Certificate[] found = CertificateFactory.getInstance("X.509")
                    .generateCertificates(in)
                    .toArray(new Certificate[0]);
            if (found.length == 0) {
                throw new CertificateException();
            }
            return found;
        } catch (IOException e) {
            throw new BadInputException("read " + file, e);
        } catch (CertificateException e) {
            throw new BadInputException(file + " is not a file of PEM certificates");
        }
    }

    private static PrivateKey privateKey(Path file, Certificate certificate) throws GeneralSecurityException {
        try {
            Matcher pem = KEY.matcher(Files.readString(file, ISO_8859_1));
            byte[] encoded = Base64.getMimeDecoder().decode(pem.find() ? pem.group(1) : "");
            return KeyFactory.getInstance(certificate.getPublicKey().getAlgorithm())
                    .generatePrivate(new PKCS8EncodedKeySpec(encoded));
        } catch (IOException e) {
            throw new BadInputException("read " + file, e);
        } catch (InvalidKeySpecException | IllegalArgumentException e) {
            throw new BadInputException(
                    file + " has no PKCS #8 key for the certificate; \"openssl pkey\" converts other forms");
        }
    }
}
